import { render } from "preact";

render(<h1>Harness inspector</h1>, document.body);
