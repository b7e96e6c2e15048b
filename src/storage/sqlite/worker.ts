import { expose } from "comlink";
import { SaveFile } from "./save_file.ts";

expose(new SaveFile());
