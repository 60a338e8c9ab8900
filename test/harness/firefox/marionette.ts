import { once } from 'node:events';
import net, { type Socket } from 'node:net';

/** Firefox's own automation protocol, which geckodriver wraps: JSON packets, each after its length and a colon. */
export class Marionette {
  #waiting = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
  #unread = Buffer.alloc(0);
  #ids = 0;

  private constructor(private readonly socket: Socket) {
    socket.on('data', (chunk: Buffer) => this.#read(chunk)).on('error', () => socket.destroy());
    socket.on('close', () => {
      for (const { reject } of this.#waiting.values()) reject(new Error('Firefox has closed.'));
    });
  }

  /** Opens a session whose scripts run in the browser's own window. */
  static async connect(port: number): Promise<Marionette> {
    const socket = net.connect(port, '127.0.0.1').setNoDelay();
    await once(socket, 'data');
    const marionette = new Marionette(socket);
    await marionette.send('WebDriver:NewSession', { acceptInsecureCerts: true });
    await marionette.send('Marionette:SetContext', { value: 'chrome' });
    return marionette;
  }

  send(command: string, parameters: object = {}): Promise<unknown> {
    const id = ++this.#ids;
    const packet = JSON.stringify([0, id, command, parameters]);
    this.socket.write(`${Buffer.byteLength(packet)}:${packet}`);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  /** Runs a function with the privileges and globals of the browser's window, such as `gBrowser`. */
  async run<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    const script = `return (${work})(...arguments)`;
    const { value } = (await this.send('WebDriver:ExecuteScript', { script, args })) as { value: Awaited<Result> };
    return value;
  }

  #read(chunk: Buffer): void {
    this.#unread = Buffer.concat([this.#unread, chunk]);
    for (;;) {
      const start = this.#unread.indexOf(':') + 1;
      const end = start + Number.parseInt(this.#unread.toString('utf8', 0, start), 10);
      if (start === 0 || this.#unread.length < end) return;
      const [, id, error, result] = JSON.parse(this.#unread.toString('utf8', start, end));
      this.#unread = this.#unread.subarray(end);
      if (error) this.#waiting.get(id)?.reject(new Error(error.message));
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    }
  }
}
