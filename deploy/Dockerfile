# docs/hosting.md says how to use this. The build's context is the repository's top folder.

FROM python:3.11-slim-bookworm AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY engine engine
COPY storage storage
RUN python -m venv /opt/zhajinhua
RUN /opt/zhajinhua/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/zhajinhua /opt/zhajinhua
# A new volume takes its owner from this folder.
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/zhajinhua/bin:$PATH HOME=/data HEALTH_PORT=8081 WEBHOOK_HOST=0.0.0.0
HEALTHCHECK --start-period=60s --timeout=10s CMD ["python", "-c", "import http.client, os, sys; bot = http.client.HTTPConnection('127.0.0.1', int(os.environ['HEALTH_PORT'])); bot.request('GET', '/healthz'); answer = bot.getresponse(); print(answer.read().decode()); sys.exit(answer.status != 200)"]
ENTRYPOINT ["zhajinhua"]
CMD ["run"]
