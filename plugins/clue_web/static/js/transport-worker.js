// The transport to a site's worker. It has the same two functions as the one to a server.

export class WorkerLinks {
  #worker;
  #next = 0;
  #listeners = new Map();

  constructor(worker) {
    this.#worker = worker;
    worker.addEventListener("message", ({ data }) => this.#listeners.get(data.id)?.(data));
  }

  /** The transport of one link. `close` ends its streams, when its page goes. */
  transport(key) {
    const streams = [];
    return {
      fetch: (path, options) => this.#fetch(key, path, options),
      follow: ({ lines, lost }) => {
        const take = (data) => (data.failed ? lost() : lines(JSON.parse(data.lines)));
        streams.push(this.#send({ key, follow: true }, take));
      },
      close: () => {
        for (const id of streams.splice(0)) {
          this.#listeners.delete(id);
          this.#worker.postMessage({ id });
        }
      },
    };
  }

  #send(message, listener) {
    const id = this.#next++;
    this.#listeners.set(id, listener);
    this.#worker.postMessage({ id, ...message });
    return id;
  }

  #fetch(key, path, { method = "GET", body = "" } = {}) {
    return new Promise((resolve, reject) => {
      this.#send({ key, request: { method, path, body } }, (reply) => {
        this.#listeners.delete(reply.id);
        if (reply.failed) {
          console.error(reply.failed);
          reject(new Error(reply.failed));
        } else resolve(new Response(reply.status === 204 ? null : reply.body, reply));
      });
    });
  }
}
