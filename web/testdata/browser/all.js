// Run by TestInABrowser. One process runs every file, so that they share one browser.

import './notation.js';
import './player.js';
import './drawing.js';
import './studio.js';
import './editor.js';
