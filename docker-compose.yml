# Copy .env.example to .env and fill it in, then: docker compose up --build --wait
name: wordnight

x-wordnight: &wordnight
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
  volumes:
    - data:/data
  environment:
    DATABASE_URL: postgres://wordnight:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/wordnight
    REDIS_URL: redis://redis:6379/0
    WORDNIGHT_SECRET_KEY: ${WORDNIGHT_SECRET_KEY:?set it in .env}
    WORDNIGHT_PUBLIC_URL: ${WORDNIGHT_PUBLIC_URL:-}
    EMAIL_URL: ${EMAIL_URL:-}
    WORDNIGHT_MAIL_FROM: ${WORDNIGHT_MAIL_FROM:-}
    WORDNIGHT_PROXIES: ${WORDNIGHT_PROXIES:-}
    WORDNIGHT_ALLOWED_HOSTS: ${WORDNIGHT_ALLOWED_HOSTS:-}
    WORDNIGHT_CORS_ORIGINS: ${WORDNIGHT_CORS_ORIGINS:-}
    WORDNIGHT_WEB_PROCESSES: ${WORDNIGHT_WEB_PROCESSES:-}
    WORDNIGHT_ONE_CORE: ${WORDNIGHT_ONE_CORE:-}
    WORDNIGHT_PLAY_THREADS: ${WORDNIGHT_PLAY_THREADS:-}
    WORDNIGHT_THREADS: ${WORDNIGHT_THREADS:-}
    WORDNIGHT_IDLE_TRANSACTION_SECONDS: ${WORDNIGHT_IDLE_TRANSACTION_SECONDS:-}
    WORDNIGHT_HEARTBEAT_SECONDS: ${WORDNIGHT_HEARTBEAT_SECONDS:-}
    WORDNIGHT_REQUESTS_PER_MINUTE: ${WORDNIGHT_REQUESTS_PER_MINUTE:-}
    WORDNIGHT_MAX_RUNNING_GAMES: ${WORDNIGHT_MAX_RUNNING_GAMES:-}
    WORDNIGHT_JUDGE_SECONDS: ${WORDNIGHT_JUDGE_SECONDS:-}
    WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE: ${WORDNIGHT_WEBHOOKS_ALLOW_PRIVATE:-}
    WORDNIGHT_METRICS_TOKEN: ${WORDNIGHT_METRICS_TOKEN:-}
    WORDNIGHT_LOG_FORMAT: ${WORDNIGHT_LOG_FORMAT:-}
    WORDNIGHT_LOG_LEVEL: ${WORDNIGHT_LOG_LEVEL:-info}
  logging:
    options: { max-size: 20m, max-file: "5" }

services:
  web:
    <<: *wordnight
    command: [wordnight, serve, --host, 0.0.0.0, --port, "8000", --hide-password]
    ports:
      - ${PUBLISH_AT:-127.0.0.1:8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import httpx; httpx.get('http://127.0.0.1:8000/healthz', trust_env=False).raise_for_status()
      interval: 10s
      timeout: 8s
      start_period: 60s

  worker:
    <<: *wordnight
    command: [wordnight, worker]
    healthcheck:
      test: [CMD, wordnight, check-worker]
      interval: 30s
      timeout: 25s
      start_period: 60s

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordnight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that initializes the volume answers only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --port, "5432", --username, wordnight]
      interval: 5s
      retries: 12

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    # It only makes things prompter, so it keeps nothing.
    command: [redis-server, --port, "6379", --save, ""]
    healthcheck:
      test: [CMD, redis-cli, -p, "6379", ping]
      interval: 5s

volumes:
  data:
  postgres:
