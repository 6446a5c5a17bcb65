import { joinGame, type OnlineGame } from '@directors/director-bridge/colyseus/client';
import type { Screen } from '@directors/ui-director';
import { say } from '../game/english';
import { announce, createInterface } from '../game/interface';
import { poseOf } from '../game/walking';
import type { Avatar, World } from '../game/world';
import type { Session } from '../page/session';
import { takePose } from './pose';

const NAMES = ['Ashby', 'Birch', 'Crane', 'Dunn', 'Finch', 'Hale', 'Kemp', 'Lowe', 'Pryor', 'Quill', 'Rook', 'Vane'];

/** This tab's name, for an address that gives none. */
function ownName(): string {
  sessionStorage.name ??= `Examiner ${NAMES[Math.floor(Math.random() * NAMES.length)]}`;
  return sessionStorage.name;
}

/** Says when the server is lost, and offers the main menu once there is no use in waiting for it. */
function showStatus(online: OnlineGame, screen: Screen): void {
  online.on('statusChanged', ({ status, reason }) => {
    if (status === 'connecting') return;
    screen.remove('status');
    if (status === 'connected' || reason === 'left') return;
    const text = say(
      status === 'disconnected' ? 'online.lost' : reason === 'game-full' ? 'online.full' : 'online.shut',
    );
    const entries = [{ id: 'quit', actionId: 'quit', label: say('menu.quit') }];
    screen.show({ id: 'status', type: 'ending', view: { text, entries } });
  });
}

/** Leaves the room and keeps its ending on the screen, so that a slow reader holds up nobody's next game. */
function leaveAtEnding(online: OnlineGame, screen: Screen): void {
  const ending = screen.get('ending');
  if (!ending || online.status !== 'connected') return;
  online.unbind();
  screen.show({ id: 'ending', type: 'ending', view: ending.view });
}

/** Joins the server that this page came from. Only a UI Director runs here, and the server's views appear on it. */
export function openOnlineSession(query: URLSearchParams): Session {
  const ui = createInterface();
  const screen = ui.addPlayer('me');
  const online = joinGame({
    screen,
    address: location.origin,
    room: query.get('room') || undefined,
    name: query.get('name')?.slice(0, 32) || ownName(),
    storage: sessionStorage,
    nameplates: { offset: { x: 0, y: 1.95, z: 0 } },
  });
  const self: Avatar = { player: 'me', x: 0, z: 0, facing: 0 };
  const others = new Map<string, Avatar>();
  let world: World = { scene: 'kitchen', done: [] };
  let language = 'en';

  showStatus(online, screen);
  online.on('statusChanged', ({ status }) => status === 'connected' && online.send('language', language));
  online.on('placed', (pose) => takePose(self, pose));
  online.on('playerJoined', ({ player }) => others.set(player, { ...self, player }));
  online.on('playerLeft', ({ player }) => others.delete(player));
  online.on('sharedChanged', ({ key, value }) => {
    if (key === 'world' && value) world = value as unknown as World;
  });
  screen.on('modalClosed', ({ modalId }) => modalId === 'intro' && announce(screen, world.scene));

  return {
    seats: [{ screen, hand: online.hand, avatar: self }],
    inspected: { ui, online },
    getWorld: () => world,
    getAvatars: () => [self, ...online.players.map((other) => takePose(others.get(other.player) as Avatar, other))],
    setLanguage(chosen): void {
      language = chosen;
      online.send('language', language);
    },
    update(dtSeconds): void {
      online.hand.setPose(poseOf(self));
      online.update(dtSeconds);
      ui.update(dtSeconds);
      leaveAtEnding(online, screen);
    },
    dispose(): void {
      online.dispose();
      ui.dispose();
    },
  };
}
