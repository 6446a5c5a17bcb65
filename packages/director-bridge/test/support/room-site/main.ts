import { composeDirectors } from '@directors/director-bridge/container';
import { createIndexedDBStore } from '@directors/director-bridge/indexeddb-store';
import { interactionRouting } from '@directors/director-bridge/interaction-routing';
import { bindControls, interactionUI } from '@directors/director-bridge/interaction-ui';
import { createInteractionDirector } from '@directors/interaction-director';
import { createUIDirector } from '@directors/ui-director';
import { mount } from '@directors/ui-director/dom';

const done = [];
const record = ({ interactionId }) => done.push(interactionId);
const interaction = createInteractionDirector();
const book = interaction.register({
  id: 'book',
  label: 'Logbook',
  position: { x: 0, y: 0 },
  radius: 0.1,
  anchorOffset: { x: 0, y: 0.1 },
  options: [
    { interactionId: 'read', slot: 'primary', label: 'Read', uses: 5 },
    { interactionId: 'burn', slot: 'secondary', label: 'Burn', hold: 0.2 },
    { interactionId: 'smell', label: 'Smell' },
    { interactionId: 'take', label: 'Take' },
  ],
});
const game = composeDirectors({
  directors: { ui: createUIDirector({ baseline: { cursor: 'show' } }), interaction },
  plugins: [
    interactionUI(Object.fromEntries(new URLSearchParams(location.search))),
    interactionRouting({ read: record, burn: record, smell: record, take: () => ({ ok: false, reason: 'no-space' }) }),
  ],
});
const player = game.addPlayer('p1');
player.defer(bindControls(player, mount(player.screen, { root: document.body }).controls));
player.hand.setPose({ position: { x: 0, y: -1 } });
player.hand.setCamera({ viewProjection: [9 / 16, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1] });
game.update(0);
Object.assign(window, { game, book, done, store: createIndexedDBStore() });
