import { render } from 'preact';
import './styles/base.css';
import './styles/layout.css';
import './styles/cards.css';
import './styles/moves.css';
import './styles/forms.css';
import './styles/story.css';
import { App } from './app';
import { keepUndoInFields } from './keys';

keepUndoInFields();
render(<App />, document.getElementById('table') ?? document.body);
