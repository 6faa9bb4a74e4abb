# The full stack. Put MELDBOOK_SECRET_KEY and POSTGRES_PASSWORD in .env first: see docs/hosting.md.

x-meldbook: &meldbook
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://meldbook@postgres:5432/meldbook
    # Apart from the address, so that it may hold any character.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env to a long random text}
    REDIS_URL: redis://redis:6379/0
    MELDBOOK_SECRET_KEY: ${MELDBOOK_SECRET_KEY:?Set MELDBOOK_SECRET_KEY in .env to 50 or more random characters}
    MELDBOOK_BACKUP_DIR: /backups
    MELDBOOK_BACKUPS_KEPT: ${MELDBOOK_BACKUPS_KEPT:-}
    MELDBOOK_URL: ${MELDBOOK_URL:-}
    MELDBOOK_HOSTS: ${MELDBOOK_HOSTS:-}
    MELDBOOK_PROXIES: ${MELDBOOK_PROXIES:-}
    MELDBOOK_SIGNUP: ${MELDBOOK_SIGNUP:-}
    MELDBOOK_EMAIL_URL: ${MELDBOOK_EMAIL_URL:-}
    MELDBOOK_EMAIL_FROM: ${MELDBOOK_EMAIL_FROM:-}
    MELDBOOK_ANNOUNCE_SECONDS: ${MELDBOOK_ANNOUNCE_SECONDS:-}
    MELDBOOK_JOB_LEASE: ${MELDBOOK_JOB_LEASE:-}
    MELDBOOK_STALL_SECONDS: ${MELDBOOK_STALL_SECONDS:-}
  depends_on:
    migrate: {condition: service_completed_successfully}
    # Not "healthy": scores are saved without it.
    redis: {condition: service_started}

services:
  migrate:
    <<: *meldbook
    command: [meldbook, migrate, --no-input]
    restart: "no"
    volumes: [backups:/backups]
    healthcheck: {disable: true}
    depends_on:
      postgres: {condition: service_healthy}

  web:
    <<: *meldbook
    command: [meldbook, serve, --host, 0.0.0.0, --port, "8000", --workers, "2"]
    ports: ["${MELDBOOK_LISTEN:-127.0.0.1:8000}:8000"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as web; web.urlopen('http://localhost:8000/healthz')"]
      interval: 15s
      timeout: 10s
      start_period: 30s

  worker:
    <<: *meldbook
    command: [celery, --app, tracker, worker, --concurrency, "2", --without-gossip, --without-mingle]
    volumes: [backups:/backups]
    healthcheck:
      test: [CMD-SHELL, "celery --app tracker inspect ping --timeout 10 --destination celery@$$(hostname)"]
      interval: 2m
      timeout: 30s
      start_period: 30s

  beat:
    <<: *meldbook
    command: [celery, --app, tracker, beat]
    healthcheck:
      # It fails when the workers make no rounds, and beat is what starts those.
      test: [CMD, meldbook, check]
      interval: 2m
      timeout: 30s
      start_period: 30s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: meldbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env to a long random text}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      # Over TCP, since the server that runs during the first set-up listens only on a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, meldbook]
      interval: 5s
      retries: 20

  redis:
    image: redis:8-alpine
    restart: unless-stopped
    # It holds only wake-up calls, which may be lost.
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 15s

  caddy:
    image: caddy:2-alpine
    profiles: [https]
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${MELDBOOK_URL:-}", --to, "web:8000"]
    ports: ["80:80", "443:443"]
    volumes: [caddy:/data]
    depends_on:
      web: {condition: service_healthy}

volumes:
  postgres:
  backups:
  caddy:
