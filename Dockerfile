FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md ./
COPY games games
COPY mastermind_site mastermind_site
COPY templates templates
RUN python -m venv /opt/mastermind && /opt/mastermind/bin/pip install --no-cache-dir .

FROM python:3.11-slim
# Backups of PostgreSQL need pg_dump, pg_restore and psql. A pinned version would soon be
# gone from Debian's archive.
# hadolint ignore=DL3008
RUN apt-get update && apt-get install -y --no-install-recommends postgresql-client \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/mastermind /opt/mastermind
RUN useradd --uid 10001 --home-dir /data mastermind && install -d -m 700 -o mastermind /data
ENV PATH=/opt/mastermind/bin:$PATH MASTERMIND_DATA_DIR=/data
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --timeout=5s --start-period=60s \
    CMD ["python", "-P", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["mastermind"]
CMD ["serve", "--host", "0.0.0.0"]
