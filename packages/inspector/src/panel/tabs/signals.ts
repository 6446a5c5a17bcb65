import type { SignalBusSnapshot } from '@directors/signal-bus';
import { html, type TemplateResult } from 'lit-html';
import type { Context } from '../context';
import { grouped, preview } from '../format';
import { badge, card, code } from '../parts/blocks';
import { recentEvents } from '../parts/events';
import { table } from '../parts/table';

/** The declared signals, and those that were published. */
export function signalsTab(context: Context, { signals }: SignalBusSnapshot, source: string): TemplateResult {
  const declared = table(context, {
    name: 'signals',
    rows: signals,
    none: 'No signal is declared.',
    columns: {
      Signal: ({ name }) => code(name),
      Published: ({ published }) => grouped(published),
      'Last by': ({ publisher }) => publisher,
      Retained: ({ retain, retained }) => (retain ? html`${badge('retained')} ${code(preview(retained))}` : ''),
    },
  });
  return html`${card('Declared', declared, { note: grouped(signals.length), span: 1.5 })}
  ${card('Published', recentEvents(context, source, 'Nothing yet.'), { note: 'newest first', span: 1.5 })}`;
}
