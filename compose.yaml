# PostgreSQL and two processes, each with one of two shards.
# Put DISCORD_TOKEN and POSTGRES_PASSWORD in .env beside this file, and run `docker compose up -d --build`.
# For the board in the browser, also put FANORONA_WEB_URL=https://play.example.org there, point that name
# at this machine, and run `docker compose --profile page up -d --build`.
name: fanorona

x-bot: &bot
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put the bot's token in .env}
  # The database has no certificate, and only these containers share its network.
  DATABASE_URL: postgres://fanorona@postgres/fanorona?sslmode=disable
  # Apart from the URL, so that it needs no percent-encoding.
  PGPASSWORD: ${POSTGRES_PASSWORD:?put a password of your choice in .env}
  FANORONA_LISTEN: 0.0.0.0:9090
  FANORONA_WEB_URL: ${FANORONA_WEB_URL:-}
  FANORONA_WEB_LISTEN: ${FANORONA_WEB_URL:+0.0.0.0:8080}
  FANORONA_LOG_FORMAT: json

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: fanorona
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a password of your choice in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, as the image's first start runs a passing server on the socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=fanorona]
      interval: 2s
      retries: 30

  shard-0:
    <<: *bot
    environment:
      <<: *settings
      FANORONA_SHARDS: 0/2
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - shard-0:/data

  shard-1:
    <<: *bot
    environment:
      <<: *settings
      FANORONA_SHARDS: 1/2
    ports:
      - 127.0.0.1:9091:9090
    volumes:
      - shard-1:/data

  # It gets and renews the page's certificate by itself.
  caddy:
    image: caddy:2
    profiles: [page]
    restart: unless-stopped
    command: [caddy, reverse-proxy, --from, "${FANORONA_WEB_URL:-}", --to, "shard-0:8080"]
    ports:
      - 80:80
      - 443:443
    volumes:
      - caddy:/data

# A shard's volume holds only endgame tables, which it builds again if they are lost.
volumes:
  caddy:
  postgres:
  shard-0:
  shard-1:
