import { joinGame } from '@directors/director-bridge/colyseus/client';
import { bindControls } from '@directors/director-bridge/interaction-ui';
import { createUIDirector } from '@directors/ui-director';
import { mount } from '@directors/ui-director/dom';

const query = new URLSearchParams(location.search);
const screen = createUIDirector().addPlayer('me');
const { controls } = mount(screen, { root: document.body });
const online = joinGame({
  screen,
  address: query.get('address'),
  name: query.get('name'),
  nameplates: { offset: { x: 0, y: 1 } },
});
bindControls({ screen, hand: online.hand }, controls);
online.hand.setCamera({ viewProjection: [0.2, 0, 0, 0, 0, 0.3, 0, 0, 0, 0, -0.1, 0, 0, 0, 0, 1] });
setInterval(() => online.update(0.02), 20);
Object.assign(window, { online });
