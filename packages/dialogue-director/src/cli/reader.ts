import { createInterface } from 'node:readline';
import { misuse } from '../project/fault';
import { say } from './terminal';

/** One thing that the reader may pick, or that is only shown. */
export interface Offer {
  readonly label: string;
  readonly available: boolean;
}

/** Whoever plays: a person at a terminal, or numbers from a pipe. */
export interface Reader {
  readonly interactive: boolean;
  /** The index of what is picked, or undefined if the reader has left. */
  choose(question: string, offers: readonly Offer[]): Promise<number | undefined>;
  /** Called after each line. It says whether to go on. */
  keepUp(): Promise<boolean>;
  close(): void;
}

/** How many lines in a row a pipe is given, so that a story which loops without a choice still ends. */
const PIPED_LINES = 100_000;

function shown({ label, available }: Offer): string {
  return available ? label : `${label} (unavailable)`;
}

async function terminalReader(): Promise<Reader> {
  const { select, isCancel } = await import('@clack/prompts');
  let unread = 0;
  const choose: Reader['choose'] = async (message, offers) => {
    unread = 0;
    const options = offers.map((offer, value) => ({ value, label: shown(offer), disabled: !offer.available }));
    const picked = await select({ message, options });
    say();
    return isCancel(picked) ? undefined : picked;
  };
  return {
    interactive: true,
    choose,
    // Half a screen leaves room for lines that wrap.
    keepUp: async () =>
      ++unread < process.stdout.rows / 2 || (await choose('More', [{ label: 'Go on', available: true }])) === 0,
    close: () => {},
  };
}

function pipeReader(): Reader {
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  let unread = 0;
  return {
    interactive: false,
    async choose(_, offers): Promise<number | undefined> {
      unread = 0;
      for (const [i, offer] of offers.entries()) say(`  ${i + 1}. ${shown(offer)}`);
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        const typed = next.value.trim();
        if (!typed) continue;
        const offer = offers[Number(typed) - 1];
        if (!offer?.available) throw misuse(`"${typed}" is not the number of an available choice.`);
        say(`> ${offer.label}`);
        return Number(typed) - 1;
      }
      return undefined;
    },
    keepUp: async () => ++unread < PIPED_LINES,
    close: () => input.close(),
  };
}

/** The reader at the other end of the standard input. */
export async function openReader(): Promise<Reader> {
  return process.stdin.isTTY && process.stdout.isTTY ? terminalReader() : pipeReader();
}
