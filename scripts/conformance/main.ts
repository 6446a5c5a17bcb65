// Holds the packages against reference data that is not part of this repository.
import { checkDice } from './dice.ts';
import { checkYarn } from './yarn.ts';

const folder = process.argv[2];
if (!folder) throw new Error('Name the folder that holds yarn/ and dice/: npm run conformance -- <folder>');

for (const [name, run] of Object.entries({ yarn: checkYarn, dice: checkDice })) {
  const { passed, failures } = await run(folder);
  for (const failure of failures) console.error(failure);
  console.log(`${name}: ${passed} passed, ${failures.length} failed`);
  if (failures.length > 0 || passed === 0) process.exitCode = 1;
}
