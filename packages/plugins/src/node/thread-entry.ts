// A thread imports this with a plugin's URL in the query, and so loads the plugin just as the main thread did.
import { importPlugin } from './import-plugin.js';

const url = new URL(import.meta.url).searchParams.get('plugin') as string;

export default await importPlugin(url, url);
