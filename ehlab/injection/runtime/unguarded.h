// The launcher includes this in a file that it cannot give guards, so that the program says so.
__asm__(EHLAB_MARK);
