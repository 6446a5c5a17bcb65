import { directorError, parseOrThrow } from '@directors/kit';
import * as z from 'zod/mini';
import type { ModalPage, ModalSequence } from './api/presentation';
import type { Entry, RichText, View } from './api/view';
import { parseRecord } from './surfaces';
import { copyView } from './view/copy';

/** A checked sequence, with each page as a view. */
export interface ModalContent {
  /** Null for text given at run time. */
  readonly id: string | null;
  readonly views: readonly View[];
  readonly type: string;
  readonly once: boolean;
  readonly startup: boolean;
}

// The text is checked as part of the view that it goes into.
const text = z.optional(z.custom<RichText>());
const pageSchema = z.strictObject({ title: text, text, confirmText: text, cancelText: text });
const sequenceSchema = z.strictObject({
  pages: z.array(pageSchema).check(z.minLength(1)),
  once: z.optional(z.boolean()),
  startup: z.optional(z.boolean()),
  type: z.optional(z.string()),
});

function button(id: 'confirm' | 'cancel', label: RichText | undefined): Entry[] {
  const blank = label === undefined || label === '' || (Array.isArray(label) && label.length === 0);
  return blank ? [] : [{ id, label, actionId: id }];
}

function toContent(
  id: string | null,
  { pages, type = 'modal', once = false, startup = false }: ModalSequence,
): ModalContent {
  const views = pages.map(({ title, text, confirmText, cancelText }, page) => {
    const entries = [...button('confirm', confirmText), ...button('cancel', cancelText)];
    return copyView(
      { title, text, entries, data: { page, pages: pages.length } },
      `${id ?? 'modal'}, page ${page + 1}`,
    );
  });
  return { id, views, type, once, startup };
}

/** The modal sequences that a game has authored. */
export class ModalLibrary {
  private readonly contents: Map<string, ModalContent>;

  constructor(
    sequences: Readonly<Record<string, ModalSequence>>,
    readonly startupModals: boolean,
  ) {
    const parsed = parseRecord(sequenceSchema, sequences, 'modals', 'invalid-modal');
    this.contents = new Map(parsed.map(([id, sequence]) => [id, toContent(id, sequence)]));
  }

  resolve(modal: string | ModalSequence | ModalPage): ModalContent {
    if (typeof modal !== 'string') {
      const sequence = Object.hasOwn(modal ?? {}, 'pages') ? modal : { pages: [modal] };
      return toContent(null, parseOrThrow(sequenceSchema, sequence, 'modal', 'invalid-modal'));
    }
    const content = this.contents.get(modal);
    if (content) return content;
    throw directorError('unknown-modal', `There is no modal "${modal}". Add it to modals, or pass its pages.`);
  }
}
