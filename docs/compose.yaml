# For hosts who set COMPOSE_FILE=docs/compose.yaml. It is deploy/compose.yaml, with the same volume.

name: zhajinhua

services:
  bot:
    extends:
      file: ../deploy/compose.yaml
      service: bot

volumes:
  data:
