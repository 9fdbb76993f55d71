FROM golang:1.26-trixie AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -o /out/goldpath ./cmd/goldpath

# SQLite is linked against glibc, so the image needs the same Debian as the build.
FROM debian:trixie-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/goldpath /usr/local/bin/
RUN install -d -o 10001 -g 10001 -m 0700 /data
USER 10001:10001
VOLUME /data
ENV GOLDPATH_DB=/data/goldpath.db GOLDPATH_HTTP_ADDR=:8080
EXPOSE 8080
ENTRYPOINT ["goldpath"]
CMD ["serve"]
