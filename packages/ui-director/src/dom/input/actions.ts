import { parseOrThrow, type Text, textSchema } from '@directors/kit';
import * as z from 'zod/mini';
import { type Input, inputsSchema } from './inputs';

/** Something that a player can do, and the inputs that do it until the player picks others. */
export interface ActionDefinition {
  readonly inputs?: readonly Input[];
  /** Its name on a rebinding screen and for screen readers. By default, its id. */
  readonly label?: Text;
  /** The context that it works in. By default `game`, which is always at the bottom of the stack. */
  readonly context?: string;
  /** It also works while the UI has taken the game's input, as a key that opens and closes a bag must. */
  readonly inMenus?: boolean;
  /** The face of its on-screen button: an emoji, a short word or an image. Without one it has no button. */
  readonly touch?: string;
}

/** A game's actions by id. A list stands for `{ inputs }`. A built-in id amends that action, and `null` removes it. */
export type ActionDefinitions = Readonly<Record<string, ActionDefinition | readonly Input[] | null>>;

/** An action with its defaults filled in. */
export interface Action extends ActionDefinition {
  readonly id: string;
  readonly inputs: readonly Input[];
  readonly label: Text;
  readonly context: string;
}

/** The context of the commands that work the UI. It is above all others, and passes on what the UI does not use. */
export const UI_CONTEXT = 'ui';

/** The context at the bottom of every stack. */
export const GAME_CONTEXT = 'game';

const BUILT_IN: Readonly<Record<string, ActionDefinition & { label: string }>> = {
  up: { label: 'Up', context: 'ui', inputs: ['ArrowUp', 'PadUp', 'PadLeftStickUp'] },
  down: { label: 'Down', context: 'ui', inputs: ['ArrowDown', 'PadDown', 'PadLeftStickDown'] },
  left: { label: 'Left', context: 'ui', inputs: ['ArrowLeft', 'PadLeft', 'PadLeftStickLeft'] },
  right: { label: 'Right', context: 'ui', inputs: ['ArrowRight', 'PadRight', 'PadLeftStickRight'] },
  confirm: { label: 'Select', context: 'ui', inputs: ['Enter', 'Space', 'NumpadEnter', 'PadSouth'] },
  cancel: { label: 'Back', context: 'ui', inputs: ['Escape', 'PadEast'] },
  next: { label: 'Next', context: 'ui', inputs: ['Tab', 'PadRightBumper'] },
  previous: { label: 'Previous', context: 'ui', inputs: ['ShiftTab', 'PadLeftBumper'] },
  options: { label: 'Options', context: 'ui', inputs: ['KeyX', 'ContextMenu', 'PadWest'] },
  carry: { label: 'Move', context: 'ui', inputs: ['KeyZ', 'PadNorth'] },
  scrollUp: { label: 'Scroll up', context: 'ui', inputs: ['PageUp', 'PadRightStickUp'] },
  scrollDown: { label: 'Scroll down', context: 'ui', inputs: ['PageDown', 'PadRightStickDown'] },

  moveForward: { label: 'Move forward', inputs: ['KeyW', 'ArrowUp', 'PadLeftStickUp'] },
  moveBack: { label: 'Move back', inputs: ['KeyS', 'ArrowDown', 'PadLeftStickDown'] },
  moveLeft: { label: 'Move left', inputs: ['KeyA', 'ArrowLeft', 'PadLeftStickLeft'] },
  moveRight: { label: 'Move right', inputs: ['KeyD', 'ArrowRight', 'PadLeftStickRight'] },
  lookUp: { label: 'Look up', inputs: ['PadRightStickUp'] },
  lookDown: { label: 'Look down', inputs: ['PadRightStickDown'] },
  lookLeft: { label: 'Look left', inputs: ['PadRightStickLeft'] },
  lookRight: { label: 'Look right', inputs: ['PadRightStickRight'] },
  primary: { label: 'Interact', inputs: ['KeyE', 'PadSouth'], touch: '●' },
  secondary: { label: 'Second option', inputs: ['KeyF', 'PadWest'] },
  tertiary: { label: 'Third option', inputs: ['KeyR', 'PadNorth'] },
  quaternary: { label: 'Fourth option', inputs: ['KeyQ', 'PadEast'] },
  nextTarget: { label: 'Next target', inputs: ['KeyC', 'MouseWheelDown', 'PadRightBumper'] },
  previousTarget: { label: 'Previous target', inputs: ['MouseWheelUp', 'PadLeftBumper'] },
  targetMenu: { label: 'All options', inputs: ['KeyT', 'MouseRight', 'PadRightStickPress'] },
  inventory: { label: 'Bag', inputs: ['KeyI', 'PadSelect'], inMenus: true },
  passthrough: { label: 'Free the cursor', inputs: ['AltLeft', 'PadLeftTrigger'] },
  pause: { label: 'Pause', inputs: ['Escape', 'PadStart'], inMenus: true, touch: '☰' },
};

/** Validates a game's actions and joins them with the built-in ones. */
export function defineActions(definitions: ActionDefinitions): Map<string, Action> {
  const schema = z.partial(
    z.strictObject({
      inputs: inputsSchema(),
      label: textSchema(),
      context: z.string(),
      inMenus: z.boolean(),
      touch: z.string(),
    }),
  );
  const actions = new Map<string, Action>();
  for (const [id, { label, inputs = [], ...rest }] of Object.entries(BUILT_IN)) {
    actions.set(id, { id, context: GAME_CONTEXT, inputs, label: { key: `ui.action.${id}`, fallback: label }, ...rest });
  }
  const builtIn = new Map(actions);
  for (const [id, written] of Object.entries(definitions)) {
    if (written === null) {
      actions.delete(id);
      continue;
    }
    const definition = Array.isArray(written) ? { inputs: written } : written;
    const given = parseOrThrow(schema, definition, `actions.${id}`, 'invalid-action');
    const base = builtIn.get(id) ?? { id, inputs: [], label: id, context: GAME_CONTEXT };
    const { inputs = base.inputs, label = base.label, context = base.context } = given;
    actions.set(id, { ...base, ...given, inputs, label, context });
  }
  return yieldToGame(actions, definitions);
}

/** A built-in action gives up a default input that the game chose for an action of its own in the same context. */
function yieldToGame(actions: Map<string, Action>, definitions: ActionDefinitions): Map<string, Action> {
  const chosen = [...actions.values()].filter(({ id }) => Object.hasOwn(definitions, id));
  for (const action of actions.values()) {
    if (chosen.includes(action)) continue;
    const taken = chosen.flatMap(({ context, inputs }) => (context === action.context ? inputs : []));
    actions.set(action.id, { ...action, inputs: action.inputs.filter((input) => !taken.includes(input)) });
  }
  return actions;
}
