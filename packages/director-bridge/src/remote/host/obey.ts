import { OK, type Result, refuse } from '@directors/kit';
import type { Screen, Surface } from '@directors/ui-director';
import { openInteractionMenu } from '../../interaction-ui/plugin';
import { isDismissible, SEQUENCE_OWNER } from '../dismissal';
import type { Order, StanceOrder } from '../orders';
import { unpackPose } from '../pose';
import type { Seat } from './seat';
import type { Venue } from './venue';

type OrderOf<Type extends Order['type']> = Order & { readonly type: Type };

/** Carries out a client's order through its own player's screen and hand, which check it as they check a local one. */
export function obey(order: Exclude<Order, { type: 'reconcile' }>, seat: Seat, venue: Venue): Result {
  seat.move(0);
  switch (order.type) {
    case 'stance':
      return takeStance(order, seat, venue);
    case 'action':
      return seat.typing.submit(order);
    case 'cancel':
    case 'dismiss':
    case 'turn-page':
      return steer(order, seat.screen);
    case 'open-menu':
      openInteractionMenu(seat.screen, order.at);
      return OK;
    case 'command':
      return runCommand(order, seat, venue);
    default:
      return useHand(order, seat);
  }
}

function takeStance({ claim, camera, pointer, mode, suppressed }: StanceOrder, seat: Seat, venue: Venue): Result {
  const { hand, member } = seat;
  if (!venue.settings.poseOf && claim?.placement === member.body.placement) {
    member.body.claim(unpackPose(claim.pose));
    seat.move(0);
  }
  if (camera !== undefined) hand?.setCamera(camera);
  if (pointer !== undefined) hand?.setPointer(pointer);
  if (mode !== undefined) hand?.setMode(mode);
  if (suppressed !== undefined) seat.setSuppressed(suppressed);
  return OK;
}

function steer(order: OrderOf<'cancel' | 'dismiss' | 'turn-page'>, screen: Screen): Result {
  const { type, presentationId: id, revision } = order;
  const presentation = screen.get(id);
  if (!presentation || presentation.derived) return refuse('unknown-presentation');
  const surface = screen.surfaceOf(id) as Surface;
  if (type === 'dismiss') return isDismissible(surface) ? screen.remove(id) : refuse('not-closable');
  // A panel may be closed however it has changed on the way. A modal asks something, and has to have been read.
  const asks = surface.layer === 'modal' || presentation.owner === SEQUENCE_OWNER;
  if (asks && revision !== presentation.revision) return refuse('stale-revision');
  if (type === 'cancel') return screen.cancel(id) ? OK : refuse('not-closable');
  const isBarePage = presentation.owner === SEQUENCE_OWNER && !presentation.view.entries?.length;
  return isBarePage && screen.activeId === id && screen.navigate('confirm') ? OK : refuse('action-mismatch');
}

function runCommand({ name, data }: OrderOf<'command'>, { player }: Seat, { commands, hub }: Venue): Result {
  const handler = commands.get(name);
  if (!handler) return refuse('unknown-command');
  const answer = handler(player, data);
  if (answer instanceof Promise) answer.catch((error) => hub.report(error));
  const { ok, reason } = (answer ?? {}) as { ok?: unknown; reason?: unknown };
  return ok === false ? refuse(String(reason)) : OK;
}

/** The game tells a player why a press did nothing, as it does locally. A refusal's code could give a secret away. */
function useHand(order: OrderOf<'press' | 'release' | 'request' | 'cycle' | 'cancel-hold'>, { hand }: Seat): Result {
  if (!hand) return refuse('no-hand');
  if (order.type === 'press') hand.press(order.slot, order.targetId);
  else if (order.type === 'release') hand.release(order.slot);
  else if (order.type === 'cycle') hand.cycle(order.direction);
  else if (order.type === 'cancel-hold') hand.cancelHold();
  else hand.request({ targetId: order.targetId, slot: order.slot, interactionId: order.interactionId });
  return OK;
}
