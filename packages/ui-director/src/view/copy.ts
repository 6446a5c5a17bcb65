import { copyJson, directorError, jsonEqual } from '@directors/kit';
import type { Entry, Metric, Prediction, Tooltip, View } from '../api/view';
import { FEW_ENTRIES, findEntry, findRepeat, inheritIndex } from './entry-index';
import {
  asBoolean,
  asFields,
  asName,
  asNumber,
  asString,
  copyList,
  type Fields,
  isAbsent,
  unknownField,
  within,
  wrong,
} from './fields';
import { copyInput, copyMenu, copyRichText, copyText } from './parts';

// Views are replaced many times a second, so their common fields are checked and copied in one pass, with each field
// named where it is written. The copy is not frozen here: that costs more than the copy, and waits for a reader.

const TOOLTIP_FIELDS: readonly string[] = ['title', 'text', 'metrics', 'data'];

/**
 * A checked copy of a view, which the caller can no longer change. A fault names the presentation and the field.
 * It shares the entries that are the same as those `before`, if there are many.
 */
export function copyView(value: unknown, name: string, before?: readonly Entry[]): View {
  try {
    return copyViewFields(value, before);
  } catch (error) {
    throw within(`"${name}": view`, error);
  }
}

/** A checked copy of a tooltip. */
export function copyTooltip(value: unknown, place: string): Tooltip {
  try {
    for (const key in asFields(value)) if (!TOOLTIP_FIELDS.includes(key)) throw unknownField(key);
    return copyViewFields(value);
  } catch (error) {
    throw within(place, error);
  }
}

function copyViewFields(value: unknown, before?: readonly Entry[]): View {
  const fields = asFields(value);
  const copy: Fields = {};
  for (const key in fields) {
    const field = fields[key];
    if (isAbsent(key, field)) continue;
    switch (key) {
      case 'title':
        copy.title = copyRichText(field, '.title');
        break;
      case 'text':
        copy.text = copyRichText(field, '.text');
        break;
      case 'entries':
        copy.entries =
          before && before.length > FEW_ENTRIES ? reviseEntries(field, before) : copyList(field, '.entries', copyEntry);
        break;
      case 'enabled':
        copy.enabled = asBoolean(field, '.enabled');
        break;
      case 'metrics':
        copy.metrics = copyList(field, '.metrics', copyMetric);
        break;
      case 'data':
        copy.data = copyJson(field, '.data');
        break;
      case 'tabs':
        copy.tabs = copyList(field, '.tabs', copyEntry);
        break;
      case 'initialFocus':
        copy.initialFocus = asName(field, '.initialFocus');
        break;
      case 'columns':
        copy.columns = asColumns(field);
        break;
      case 'worldDrop':
        copy.worldDrop = asBoolean(field, '.worldDrop');
        break;
      default:
        throw unknownField(key);
    }
  }
  assertUniqueIds(copy);
  return copy;
}

/** A move in a bag changes two entries of hundreds, and comparing one costs far less than checking and copying it. */
function reviseEntries(list: unknown, before: readonly Entry[]): Entry[] {
  const entries = copyList(list, '.entries', (value, index) => {
    const held = before[index];
    return held && jsonEqual(held, value) ? held : copyEntry(value);
  });
  inheritIndex(entries, before);
  return entries;
}

function copyEntry(value: unknown): Entry {
  const fields = asFields(value);
  const copy: Fields = {};
  copy.id = asName(fields.id, '.id');
  copy.label = copyRichText(fields.label, '.label');
  for (const key in fields) {
    const field = fields[key];
    if (key === 'id' || key === 'label' || isAbsent(key, field)) continue;
    switch (key) {
      case 'actionId':
        copy.actionId = asName(field, '.actionId');
        break;
      case 'enabled':
        copy.enabled = asBoolean(field, '.enabled');
        break;
      case 'icon':
        copy.icon = asString(field, '.icon');
        break;
      case 'data':
        copy.data = copyJson(field, '.data');
        break;
      case 'selected':
        copy.selected = asBoolean(field, '.selected');
        break;
      case 'input':
        copy.input = copyInput(field);
        break;
      case 'dragActionId':
        copy.dragActionId = asName(field, '.dragActionId');
        break;
      case 'tooltip':
        copy.tooltip = copyTooltip(field, '.tooltip');
        break;
      case 'menu':
        copy.menu = copyMenu(field);
        break;
      case 'predict':
        copy.predict = asPrediction(field);
        break;
      default:
        throw unknownField(key);
    }
  }
  return copy as unknown as Entry;
}

function copyMetric(value: unknown): Metric {
  const fields = asFields(value);
  const copy: Fields = {};
  copy.id = asName(fields.id, '.id');
  copy.value = asNumber(fields.value, '.value');
  for (const key in fields) {
    const field = fields[key];
    if (key === 'id' || key === 'value' || isAbsent(key, field)) continue;
    switch (key) {
      case 'label':
        copy.label = copyText(field, '.label');
        break;
      case 'max':
        copy.max = asNumber(field, '.max');
        break;
      case 'min':
        copy.min = asNumber(field, '.min');
        break;
      case 'text':
        copy.text = copyText(field, '.text');
        break;
      case 'data':
        copy.data = copyJson(field, '.data');
        break;
      default:
        throw unknownField(key);
    }
  }
  return copy as unknown as Metric;
}

function asColumns(value: unknown): number {
  if (Number.isInteger(value) && (value as number) > 0) return value as number;
  throw wrong('.columns', 'expected a whole number from 1');
}

function asPrediction(value: unknown): Prediction {
  if (value === 'hide-choices' || value === 'close-view') return value;
  throw wrong('.predict', 'expected "hide-choices" or "close-view"');
}

function assertUniqueIds({ entries, tabs }: View): void {
  const repeat =
    (entries && findRepeat(entries)) ?? (tabs && (findRepeat(tabs) ?? tabs.find(({ id }) => findEntry(entries, id))));
  if (repeat) throw directorError('duplicate-entry-id', `: two entries have the id "${repeat.id}". Give each its own.`);
}
