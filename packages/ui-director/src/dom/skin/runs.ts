import type { RichText, Span } from '../../api/view';
import type { SkinMark } from '../../skin-data';
import type { RenderContext } from '../renderer';
import { isSpans } from '../wording';

/** A stretch of text that has one look, whether it came from a span or from marks. */
export interface Run {
  readonly text: string;
  readonly marks: readonly string[];
  readonly color?: string;
  /** Seconds that the typewriter waits before it. */
  readonly pause?: number;
  readonly icon?: string;
  readonly glyph?: string;
}

/** Rich text in the player's language, as runs. */
export function runsOf(rich: RichText, markup: readonly SkinMark[] | undefined, context: RenderContext): Run[] {
  if (isSpans(rich)) return rich.map((span) => spanRun(span, context.text(span.text)));
  const text = context.text(rich);
  // Marks count their places in the fallback, and would fall on the wrong words of a translation.
  const fits = typeof rich === 'string' || text === rich.fallback;
  return markup?.length && fits ? markedRuns(text, markup) : [{ text, marks: [] }];
}

function spanRun({ bold, italic, underline, styles = [], pause, icon, glyph }: Span, text: string): Run {
  const marks = [...styles, ...(bold ? ['b'] : []), ...(italic ? ['i'] : []), ...(underline ? ['u'] : [])];
  return { text, marks, pause, icon, glyph };
}

function markedRuns(text: string, markup: readonly SkinMark[]): Run[] {
  const edges = markup.flatMap(({ position, length }) => [position, position + length]);
  const starts = [...new Set([0, ...edges])].filter((edge) => edge < text.length).sort((a, b) => a - b);
  return starts.map((start, index) => {
    const over = markup.filter(({ position, length }) => position <= start && start < position + length);
    const color = over.findLast(({ name }) => name === 'color')?.properties?.color;
    const pause = markup.find(({ name, position }) => name === 'pause' && position === start)?.properties?.pause;
    return {
      text: text.slice(start, starts[index + 1]),
      marks: over.map(({ name }) => name),
      color: typeof color === 'string' && CSS.supports('color', color) ? color : undefined,
      pause: typeof pause === 'number' ? pause / 1000 : undefined,
    };
  });
}
