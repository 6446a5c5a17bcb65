import { html, type TemplateResult } from 'lit-html';
import { type Context, isPicked, within } from '../context';
import { empty } from './blocks';
import { pageOf } from './pager';

const PLAYERS_ON_A_PAGE = 4;

/** Draws some cards for each player whom the picker lets through. */
export function playerCards<Player>(
  context: Context,
  players: readonly Player[],
  idOf: (player: Player) => string,
  draw: (player: Player, context: Context) => unknown,
): TemplateResult {
  const picked = players.filter((player) => isPicked(context, idOf(player)));
  if (picked.length === 0) return empty('No player is here.');
  const { rows, pager } = pageOf(context, picked, PLAYERS_ON_A_PAGE);
  return html`${rows.map((player) => draw(player, within(context, idOf(player))))}${pager}`;
}
