import { type ReactNode, useEffect, useRef } from 'react';
import type { Reading } from './use-reading';

/** All that has been read and chosen. Picking an entry rolls the story back to it. */
export function Backlog({ reading, onClose }: { reading: Reading; onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('li:last-child button')?.focus();
  }, []);

  function goBackTo(entry: number): void {
    dialog.current?.close();
    reading.back(entry);
  }

  return (
    <dialog ref={dialog} aria-label="Backlog" onClose={onClose}>
      <form method="dialog">
        <header>
          <h2>Pick a line to go back to it</h2>
          <button type="submit">Close</button>
        </header>
        <ol>
          {reading.backlog.map(({ kind, speaker, text }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a line can be read twice, and entries never change places.
            <li key={index} className={kind === 'line' && !speaker ? 'narration' : kind}>
              <button type="button" onClick={() => goBackTo(index)}>
                {speaker && <b>{speaker}</b>} {text}
              </button>
            </li>
          ))}
        </ol>
      </form>
    </dialog>
  );
}
