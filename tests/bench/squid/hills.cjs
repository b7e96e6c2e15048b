// A generator module for flying-squid. It reads the very terrain that Quarry streams from a file, so
// the peer pays for filling its columns but nothing for noise or ore.
const { readFileSync } = require("node:fs");
const chunkClassFor = require("prismarine-chunk");

const HEIGHT = 64;
const COLUMN_CELLS = 16 * 16 * HEIGHT;

module.exports = ({ registry, file, blocks, side }) => {
  const Chunk = chunkClassFor(registry);
  const cells = readFileSync(file);
  const states = blocks.map((name) => registry.blocksByName[name].defaultState);
  const wrap = (value) => (value % side + side) % side;
  return (columnX, columnZ) => {
    const column = new Chunk();
    const at = { x: 0, y: 0, z: 0 };
    let index = (wrap(columnZ) * side + wrap(columnX)) * COLUMN_CELLS;
    for (at.y = 0; at.y < HEIGHT; at.y++) {
      for (at.z = 0; at.z < 16; at.z++) {
        for (at.x = 0; at.x < 16; at.x++) {
          const state = states[cells[index++]];
          if (state) column.setBlockStateId(at, state);
        }
      }
    }
    return column;
  };
};
