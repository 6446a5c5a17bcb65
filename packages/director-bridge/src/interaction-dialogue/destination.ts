import type { DialogueDirector, StartRequest } from '@directors/dialogue-director';
import { type Destination, type Resolver, withRequest } from '../interaction-routing/destination';
import type { Problem } from '../plugin/contract';

/** A conversation to start. Its player is the one who interacted, unless another is named. */
export type Conversation = Omit<StartRequest, 'player'> & { readonly player?: string };

/** A destination that starts a conversation. `game.verify()` checks a fixed one's node, and never calls a resolver. */
export function toDialogue(conversation: Conversation | Resolver<Conversation>): Destination<DialogueDirector> {
  return {
    director: 'dialogue',
    execute: (command, dialogue) =>
      withRequest(conversation, command, (request) =>
        dialogue.start({ ...request, player: request.player ?? command.player }),
      ),
    verify(dialogue): Problem[] {
      if (typeof conversation === 'function' || dialogue.getNode(conversation.node)) return [];
      const name = conversation.node;
      return [{ kind: 'node', name, message: `A route starts the node "${name}", which is not defined.` }];
    },
  };
}
