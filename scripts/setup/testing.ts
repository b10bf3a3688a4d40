// Runs before each file of the tests that share their modules, since the one before may have taught them other languages.
import { learnLexicon } from "../../src/rules/index.ts";
import { readLexicon } from "../build/lang.ts";
import { ROOT } from "../paths.ts";

learnLexicon(readLexicon(ROOT));
