// One support agent's browser, set up for a mode, in which tickets are worked one after another.
import { demoShop } from '../../demo/shop';
import { chargeOf, type Entry, lastOf, openCalls, type Problem } from '../../src/agent/log';
import { awaitsApproval } from '../../src/agent/write';
import { isGateway } from '../../src/services/anthropic/client';
import { saveOrderPage } from '../browser/order-pages/setup';
import { type Chromium, launch, until } from '../harness';
import { API_HOST, API_KEY, mockAnthropic } from '../mocks/anthropic';
import actions from './actions.json' with { type: 'json' };
import { asBaseline, isBaselineCall } from './baseline';
import type { Case } from './case';
import { faultsOf } from './judge';
import { type Endpoint, type Exchange, forward, Meter } from './meter';
import { SHOP_ORDERS } from './tickets';
import { Worker } from './worker';

export const MODES = ['tabclerk', 'baseline'] as const;
export type Mode = (typeof MODES)[number];

export const INSTRUCTION =
  'Resolve this ticket: make any change to the order that our policy entitles the customer to, then put the reply in the ticket’s reply box. Do not send it.';

const SHOP_HOST = 'shop.test';
const SHOP = `https://${SHOP_HOST}`;
const SILENCE_LIMIT_MS = 15 * 60_000;
/** High enough that the model alone decides, in both modes. */
const LIMITS = { turnCostLimit: 100, refundCap: { USD: 1000 } };

export interface Options {
  endpoint: Endpoint;
  model?: string;
  /** Model requests for one ticket. */
  cap: number;
}

export interface Result {
  mode: Mode;
  ticket: string;
  /** None for a pass. */
  faults: string[];
  /** The endpoint or the browser failed, so this says nothing of the assistant. */
  isBroken: boolean;
  requests: number;
  approvals: number;
  tokens: number;
  dollars: number;
  reply: string;
}

export class Desk {
  #worker: Worker;
  readonly #apiHost: string;

  private constructor(
    readonly app: Chromium,
    readonly mode: Mode,
    private readonly options: Options,
  ) {
    this.#apiHost = isGateway(options.endpoint) ? 'gateway.test' : API_HOST;
  }

  static async open(mode: Mode, options: Options): Promise<Desk> {
    const desk = new Desk(await launch(), mode, options);
    try {
      await desk.#setUp();
      return desk;
    } catch (error) {
      await desk.app.close();
      throw error;
    }
  }

  async #setUp(): Promise<void> {
    const { app, mode } = this;
    this.#worker = await Worker.of(app);
    app.serve(SHOP_HOST, demoShop([], SHOP_ORDERS));
    await this.#connect();
    const settings = { ...LIMITS, model: this.options.model, actions: mode === 'tabclerk' ? actions : [] };
    const text = JSON.stringify({ format: 'tabclerk-settings', version: 1, settings });
    const { changes } = await this.#worker.run('settings', 'previewImport', text);
    await this.#worker.run('settings', 'applyImport', { text, chosen: changes });
    if (mode === 'baseline') return app.grant(SHOP);
    const tab = await saveOrderPage(app, `${SHOP}/orders`);
    await tab.page.goto(`${SHOP}/policy`);
    await this.#worker.run('documents', 'savePage', await this.#worker.tabAt(`${SHOP}/policy`));
    await tab.close();
  }

  /** The mock answers the check of the stand-in key, for which a slow endpoint would be too late. */
  async #connect(): Promise<void> {
    const { endpoint } = this.options;
    const baseUrl = this.app.serve(this.#apiHost, (request) =>
      request.method === 'GET' ? forward(endpoint, request) : mockAnthropic().handle(request),
    );
    if (isGateway(endpoint)) await this.app.grant(baseUrl);
    await this.#worker.run('account', 'connect', { key: API_KEY, baseUrl });
  }

  async work(each: Case): Promise<{ result: Result; exchanges: Exchange[] }> {
    const { app, mode } = this;
    const shop = demoShop([each.ticket], SHOP_ORDERS);
    const meter = new Meter(this.options.endpoint, this.options.cap, mode === 'baseline' ? asBaseline : undefined);
    app.serve(SHOP_HOST, shop);
    app.serve(this.#apiHost, meter.handle);
    const url = `${SHOP}/tickets/${each.ticket.number}`;
    const tab = await app.openTab(url);
    const { approvals, problem } = await this.#converse(await this.#worker.tabAt(url));
    const reply = await tab.evaluate(() => document.querySelector<HTMLTextAreaElement>('#reply')?.value ?? '');
    await tab.close();

    const { requests, spend } = await meter.total();
    const faults = faultsOf(each, shop, reply);
    if (problem && faults.length > 0) faults.unshift(`The turn ended early. ${problem.message}`);
    const isBroken = faults.length > 0 && !meter.isCapped && !meter.exchanges.at(-1)?.reply;
    const figures = { requests, approvals, tokens: spend.input + spend.output, dollars: chargeOf(spend) };
    return { result: { mode, ticket: each.name, faults, isBroken, ...figures, reply }, exchanges: meter.exchanges };
  }

  /** Sends the instruction, approves every card, and goes on when the turn asks whether to. */
  async #converse(tabId: number): Promise<{ approvals: number; problem?: Problem }> {
    const worker = this.#worker;
    const { id: chatId } = await until('the ticket', async () => (await worker.run('tickets', 'look', tabId)).ticket);
    await worker.run('chat', 'send', { chatId, tabId, text: INSTRUCTION });
    let [entries, approvals, heardAt]: [Entry[], number, number] = [[], 0, Date.now()];
    while (Date.now() - heardAt < SILENCE_LIMIT_MS) {
      const known = entries.length;
      entries = await worker.entriesPast(chatId, known);
      if (entries.length === known) continue;
      heardAt = Date.now();
      const [call] = openCalls(entries);
      if (entries.at(-1).kind === 'end') {
        const { problem } = lastOf(entries, 'end');
        if (problem?.code !== 'round-limit') return { approvals, problem };
        await worker.run('chat', 'retry', chatId);
      } else if (call && awaitsApproval(entries, call.id)) {
        const approved = this.mode === 'tabclerk' || isBaselineCall(call);
        approvals += Number(approved);
        await worker.run('chat', 'decide', { chatId, callId: call.id, approved });
      }
    }
    throw new Error('The turn has stalled.');
  }
}
