import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { ActionValue } from '../../api/action';
import type { Entry, NumberInput, TextInput } from '../../api/view';
import { findEntry } from '../../view/entry-index';
import type { Drawing } from './rich-text';
import type { SkinContext } from './scene';

/** The text, number and toggle entries of one surface. It keeps what is typed through any update of the view. */
export class Fields {
  /** A draft that was sent stays until the next revision, which has the game's answer to it. */
  private readonly drafts = new Map<string, { readonly text: string; readonly sentAt?: number }>();

  constructor(private readonly context: SkinContext) {}

  /** The control of a text or number entry. */
  draw(entry: Entry, input: TextInput | NumberInput, revision: number, disabled: boolean): Drawing {
    if ((this.drafts.get(entry.id)?.sentAt ?? revision) !== revision) this.drafts.delete(entry.id);
    if (input.type === 'number' && input.min !== undefined && input.max !== undefined) {
      return this.slider(entry, input, disabled);
    }
    const words = input.type === 'text' ? input : undefined;
    const number = input.type === 'number' ? input : undefined;
    const onInput = (event: Event): void => {
      this.drafts.set(entry.id, { text: (event.target as HTMLInputElement).value });
    };
    return html`<input
      class="dui-field"
      type=${input.type}
      autocomplete="off"
      maxlength=${words?.maxLength ?? nothing}
      placeholder=${words?.placeholder ? this.context.text(words.placeholder) : nothing}
      min=${number?.min ?? nothing}
      max=${number?.max ?? nothing}
      step=${number ? (number.step ?? 'any') : nothing}
      ?disabled=${disabled}
      .value=${live(this.drafts.get(entry.id)?.text ?? String(input.value ?? ''))}
      @input=${onInput}
      @blur=${() => queueMicrotask(() => this.commit())}
    />`;
  }

  /** Submits each draft that has not been sent. Says whether there was one. */
  commit(): boolean {
    const { screen, presentationId } = this.context;
    const unsent = [...this.drafts].filter(([, draft]) => draft.sentAt === undefined);
    for (const [entryId, { text }] of unsent) {
      const { view, revision } = screen.get(presentationId) ?? {};
      const entry = findEntry(view?.entries, entryId);
      this.drafts.set(entryId, { text, sentAt: revision ?? 0 });
      if (entry?.input?.type === 'text') this.submit(entry, text);
      else if (entry && !this.submit(entry, Number.parseFloat(text))) this.drafts.delete(entryId);
    }
    return unsent.length > 0;
  }

  /** Forgets what was typed, as on Cancel. */
  discard(): void {
    this.drafts.clear();
  }

  private slider(entry: Entry, input: NumberInput, disabled: boolean): Drawing {
    const { min = 0, max = 1, step = max - min > 1 ? 1 : 0.01, value = min } = input;
    const onInput = (event: Event): void => {
      this.submit(entry, (event.target as HTMLInputElement).valueAsNumber);
    };
    return html`<input
        class="dui-slider"
        type="range"
        min=${min}
        max=${max}
        step=${step}
        ?disabled=${disabled}
        .style=${`--fill: ${(value - min) / (max - min || 1)}`}
        .value=${live(String(value))}
        @input=${onInput}
      /><span class="dui-detail dui-figure" aria-hidden="true">${Number(value.toFixed(3))}</span>`;
  }

  private submit({ id: entryId, actionId }: Entry, value: ActionValue): boolean {
    const { screen, presentationId } = this.context;
    const revision = screen.get(presentationId)?.revision;
    if (actionId === undefined || revision === undefined) return false;
    return screen.submitAction({ presentationId, revision, entryId, actionId, value }).ok;
  }
}
