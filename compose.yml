# Untried: no container engine has run this file yet. It reads the .env that `ordergate setup` writes.
services:
  ordergate:
    build: .
    env_file: .env
    environment:
      HOST: 0.0.0.0
      PORT: "3000"
      ORDERGATE_REDIS_URL: redis://valkey:6379
    ports:
      # For a proxy on this machine that holds the TLS certificate.
      - 127.0.0.1:3000:3000
    depends_on: [valkey]
    read_only: true
    restart: unless-stopped
    stop_grace_period: 30s

  # One process needs no Redis: drop this service, depends_on and ORDERGATE_REDIS_URL.
  valkey:
    image: valkey/valkey:8
    command: ["valkey-server", "--save", "", "--maxmemory-policy", "noeviction"]
    restart: unless-stopped
