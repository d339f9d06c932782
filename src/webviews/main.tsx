import { render } from 'preact';
import './styles/base.css';
import './styles/layout.css';
import './styles/cards.css';
import './styles/moves.css';
import './styles/forms.css';
import './styles/story.css';
import './box/box.css';
import { App } from './app';
import { guardInput } from './keys';

guardInput();
render(<App />, document.getElementById('table') ?? document.body);
