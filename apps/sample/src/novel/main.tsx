import { createDialogueDirector } from '@directors/dialogue-director';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { hotReload, story } from './halt.yarn';
import { Novel } from './novel';

// The director lives outside React, so rendering twice starts nothing twice.
const dialogue = hotReload(createDialogueDirector(story));
dialogue.start({ node: 'Start', player: 'reader' });

createRoot(document.querySelector('main') as HTMLElement).render(
  <StrictMode>
    <Novel dialogue={dialogue} />
  </StrictMode>,
);
