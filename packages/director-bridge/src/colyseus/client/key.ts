import type { ErrorHandler } from '@directors/kit';

/** Where a key is kept, such as `localStorage` or `sessionStorage`. */
export interface KeyStorage {
  getItem(name: string): string | null;
  setItem(name: string, value: string): void;
}

function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** This client's secret for one host. Each host has its own, so that none can play as this client on another. */
export function keyFor(hostname: string, given: KeyStorage | undefined, report: ErrorHandler): string {
  const name = `directors:key:${hostname}`;
  try {
    const storage = given ?? globalThis.window?.localStorage;
    const key = storage?.getItem(name) ?? newKey();
    storage?.setItem(name, key);
    return key;
  } catch (error) {
    // A browser may forbid storage. The game goes on, as a player who lasts as long as the page.
    report(error);
    return newKey();
  }
}
