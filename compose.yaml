services:
  mastermind:
    build: .
    environment:
      # A container cannot know the address by which it is reached.
      MASTERMIND_URL: ${MASTERMIND_URL:?Set it to the address that players will open}
      MASTERMIND_TRUSTED_PROXIES: ${MASTERMIND_TRUSTED_PROXIES:-}
      MASTERMIND_PRIVATE: ${MASTERMIND_PRIVATE:-}
      MASTERMIND_NAME: ${MASTERMIND_NAME:-}
      MASTERMIND_CONTACT: ${MASTERMIND_CONTACT:-}
      EMAIL_URL: ${EMAIL_URL:-}
      EMAIL_FROM: ${EMAIL_FROM:-}
      DATABASE_URL: ${DATABASE_URL:-}
      REDIS_URL: ${REDIS_URL:-}
      SECRET_KEY: ${SECRET_KEY:-}
      MASTERMIND_BACKUPS: ${MASTERMIND_BACKUPS:-}
      MASTERMIND_KEEP_DAYS: ${MASTERMIND_KEEP_DAYS:-}
      MASTERMIND_PUSH_HOSTS: ${MASTERMIND_PUSH_HOSTS:-}
      MASTERMIND_RATE_LIMITS: ${MASTERMIND_RATE_LIMITS:-}
      MASTERMIND_DEBUG: ${MASTERMIND_DEBUG:-}
      # MASTERMIND_DATA_DIR is left out, because the data must stay in the volume.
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
