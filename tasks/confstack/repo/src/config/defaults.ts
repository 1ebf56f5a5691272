export const defaults = {
  "http.host": "localhost",
  "http.port": 8080,
  "http.tls": false,
  "log.level": "info",
  "log.json": true,
  "queue.workers": 4,
  "queue.retries": 3,
};
