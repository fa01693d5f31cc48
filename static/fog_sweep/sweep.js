import { openMatching } from "../facts/matching.js";

openMatching();
