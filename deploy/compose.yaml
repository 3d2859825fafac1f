# docs/hosting.md says how to use this. Settings go in the repository's .env.

name: zhajinhua

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    env_file: ../.env
    volumes:
      - data:/data
    # For a webhook, behind a TLS proxy on this machine:
    # ports: ["127.0.0.1:8080:8080"]
    restart: unless-stopped
    init: true
    logging:
      driver: local # It rotates the log.

    # The bot can write to its volume and nowhere else.
    read_only: true
    tmpfs: /tmp
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
