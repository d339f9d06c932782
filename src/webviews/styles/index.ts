import './base.css';
import './layout.css';
import './cards.css';
import './moves.css';
import './forms.css';
import './story.css';
import '../box/box.css';
