services:
  mastermind:
    build: .
    environment:
      # A container cannot know the address by which it is reached.
      MASTERMIND_URL: ${MASTERMIND_URL:?Set it to the address that players will open}
      MASTERMIND_TRUSTED_PROXIES: ${MASTERMIND_TRUSTED_PROXIES:-}
      EMAIL_URL: ${EMAIL_URL:-}
      EMAIL_FROM: ${EMAIL_FROM:-}
    ports:
      - ${PUBLISH:-8000}:8000
    volumes:
      - data:/data
    restart: unless-stopped
    stop_grace_period: 20s
    init: true
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
