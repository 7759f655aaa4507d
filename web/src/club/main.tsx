import { render } from "preact";
import "../ui/base.css";
import "../ui/tile.css";
import "../table/felt.css";
import "../table/plate.css";
import "../table/board.css";
import "./club.css";
import { Club } from "./club";

render(<Club />, document.body.appendChild(document.createElement("div")));
