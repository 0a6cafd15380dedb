// Runs before the C tests in WebAssembly. They write only into memory, as the page does.
/* global FS, Module, NODEFS */
Module.preRun = () => {
    for (const [folder, root] of [["/source", process.env.WARREN_SOURCE], ["/native", process.env.WARREN_BUILD]]) {
        FS.mkdir(folder);
        FS.mount(NODEFS, {root}, folder);
    }
};
