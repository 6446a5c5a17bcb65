import type { CheckOutcome, LogEntry, ProbabilitySnapshot, RolledDie } from '@directors/probability-director';
import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { type Context, isPicked } from '../context';
import { joined, percent, plain, preview, signed } from '../format';
import { badge, card, code, dim } from '../parts/blocks';
import { table } from '../parts/table';
import { describeLoot, describeOutcome } from '../summaries';
import { oddsPlot } from './odds-plot';

/** A result in words. Odds are worked out when first read, so only a row that is drawn calls `plot`. */
interface Row {
  readonly id: number;
  readonly what: string;
  readonly who: string | undefined;
  readonly result: string;
  readonly verdict?: string;
  readonly success?: boolean;
  readonly dice?: readonly RolledDie[];
  readonly note?: string;
  readonly plot?: () => unknown;
}

const DICE_IN_A_LINE = 12;

/** The recent results, each roll against its odds, and who has tried which check. */
export function probabilityTab(context: Context, { seed, log, records }: ProbabilitySnapshot): TemplateResult {
  const rolls = table(context, {
    name: 'log',
    rows: log
      .filter((entry) => entry.type === 'roll' || isPicked(context, entry.actor))
      .map(rowOf)
      .reverse(),
    none: 'Nothing has been rolled yet.',
    columns: {
      Roll: ({ what, who }) => html`${code(what)}<br />${dim(who)}`,
      Dice: ({ dice = [], note }) => html`${faces(dice)}<div class="dim">${note}</div>`,
      Result: ({ result, verdict, success }) =>
        html`<b>${result}</b> ${verdict ? badge(verdict, success ? 'good' : 'bad') : ''}`,
      'Against its odds': ({ id, plot }) => guard([id], () => plot?.()),
    },
  });
  const tried = table(context, {
    name: 'records',
    rows: records.filter(({ actor }) => isPicked(context, actor)),
    none: 'No check has been tried.',
    columns: {
      Check: ({ check, subject }) => code(joined(check, subject)),
      Actor: ({ actor }) => actor,
      Tries: ({ attempts }) => attempts,
      'Best bonus': ({ bestBonus }) => signed(bestBonus),
      Latest: ({ success }) => (success ? badge('pass', 'good') : badge('fail', 'bad')),
    },
  });
  return html`${card('Rolls', rolls, { note: `newest first · seed ${seed}`, span: 2 })}${card('Checks tried', tried)}`;
}

function rowOf(entry: LogEntry): Row {
  const { id } = entry;
  switch (entry.type) {
    case 'roll': {
      const { notation, stream, total, dice } = entry;
      const plot = (): unknown => oddsPlot(entry.odds, total);
      return { id, what: notation, who: `stream ${stream}`, result: `${total}`, dice, plot };
    }
    case 'check':
      return { id, ...checkRow(entry), plot: () => oddsPlot(entry.odds, entry.total, entry) };
    case 'draw':
      return { id, what: `table ${entry.table}`, who: entry.actor, result: describeLoot(entry) };
    case 'bag':
      return {
        id,
        what: `bag ${entry.bag}`,
        who: entry.actor,
        result: preview(entry.item),
        note: `${entry.remaining} left`,
      };
    case 'streak': {
      const { streak, actor, success, chance } = entry;
      const verdict = success ? 'hit' : 'miss';
      return { id, what: `streak ${streak}`, who: actor, result: '', verdict, success, note: percent(chance) };
    }
  }
}

function checkRow(outcome: CheckOutcome): Omit<Row, 'id'> {
  const { check, actor, subject, notation, mode, modifiers, total, difficulty, success, dice } = outcome;
  const helps = modifiers.map(({ label, value }) => `${plain(label)} ${signed(value)}`);
  return {
    what: check,
    who: joined(actor, subject),
    result: `${total} against ${difficulty}`,
    verdict: describeOutcome(outcome),
    success,
    dice,
    note: joined(notation, mode !== 'normal' && mode, ...helps),
  };
}

function faces(dice: readonly RolledDie[]): unknown {
  const shown = dice.slice(0, DICE_IN_A_LINE).map(({ value, sides, kept }) => {
    return html`<span class="die ${kept ? '' : 'dropped'}" title="d${sides}${kept ? '' : ', dropped'}">${value}</span>`;
  });
  return [shown, dice.length > shown.length ? dim(`and ${dice.length - shown.length} more`) : ''];
}
