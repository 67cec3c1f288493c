# shellcheck shell=bash

# write_hpl_input SIZES NB P Q: prints an HPL.dat for a list of sizes. hpcc reads it too, as hpccinf.txt.
write_hpl_input() {
  cat << END
Input for HPL
Written by Hyla's examples/linpack
HPL.out  output file, unused
6        to standard output
$(wc -w <<< "$1")  sizes
$1
1        block size
$2
0        ranks fill the grid by rows
1        grid
$3
$4
16.0     threshold of the residual
1        factorization at the recursion's end
2        right-looking
1        width at the recursion's end
4
1        number of parts in the recursion
2
1        recursive factorization
1        Crout
1        broadcast
1        modified ring
1        depth of look-ahead
1
2        mixed swaps
64       threshold between them
0        L1 transposed
0        U transposed
1        equilibration
8        alignment in doubles
The rest is for hpcc
0        further sizes for PTRANS
0
0        further block sizes for PTRANS
0
END
}
