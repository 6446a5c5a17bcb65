const KEY = 'F2';

/** Fetches the inspector on the first press of its key. From then on the panel answers the key itself. */
export function inspectOnKey(inspected: object, signal: AbortSignal): void {
  async function open(event: KeyboardEvent): Promise<void> {
    if (event.code !== KEY) return;
    removeEventListener('keydown', open);
    const { mountInspector } = await import('@directors/inspector/panel');
    if (signal.aborted) return;
    const panel = mountInspector(inspected, { open: true, key: KEY });
    signal.addEventListener('abort', () => panel.dispose());
  }
  addEventListener('keydown', open, { signal });
}
