import { render } from 'preact';
import './styles';
import { App } from './app';
import { guardInput } from './keys';

guardInput();
render(<App />, document.getElementById('table') ?? document.body);
