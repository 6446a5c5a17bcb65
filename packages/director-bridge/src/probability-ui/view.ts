import type { Text } from '@directors/kit';
import type { CheckOutcome, RolledDie, RollReport } from '@directors/probability-director';
import type { RollSkinData, SurfaceDefinition, View } from '@directors/ui-director';

/** The id of the presentation that shows a roll. */
export const ROLL_ID = 'roll';

/** The default surface. It takes no input, so a conversation goes on beneath it. */
export const probabilitySurfaces: { readonly roll: SurfaceDefinition } = {
  roll: { layer: 'notification', skin: 'roll', duration: 3 },
};

const MODES: Readonly<Record<CheckOutcome['mode'], Text | undefined>> = {
  normal: undefined,
  advantage: { key: 'probability.advantage', fallback: 'Advantage' },
  disadvantage: { key: 'probability.disadvantage', fallback: 'Disadvantage' },
};

/** Of an opposed check it shows the total to beat, and nothing of how the opponent came by it. */
export function checkView(outcome: CheckOutcome): View {
  const { label, mode, dice, modifiers, total, difficulty, chance, success, critical } = outcome;
  const data: RollSkinData = {
    subtitle: MODES[mode],
    dice: dice.map(faceOf),
    modifiers: modifiers.map(({ label, value }) => ({ label, value })),
    total,
    difficulty,
    chance,
    outcome: success ? 'success' : 'failure',
    critical,
  };
  return { title: label, data };
}

/** Plain dice, which neither pass nor fail. */
export function rollView({ notation, dice, total }: RollReport): View {
  return { title: notation, data: { dice: dice.map(faceOf), total } satisfies RollSkinData };
}

function faceOf({ value, sides, kept }: RolledDie): NonNullable<RollSkinData['dice']>[number] {
  return { value, sides, kept };
}
