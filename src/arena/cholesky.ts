/** A symmetric, positive definite matrix, factored so that equations in it are quick to solve. */
export class Cholesky {
  readonly #rows: Float64Array[];

  /** `rows` hold the matrix up to its diagonal, and are overwritten with its factor. */
  constructor(rows: Float64Array[]) {
    this.#rows = rows;
    rows.forEach((row, at) => {
      this.#forward(row, at);
      row[at] = Math.sqrt(row[at] - dot(row, row, at));
    });
  }

  /** Solves A x = `product` for x, where A is the matrix. */
  solve(product: Float64Array): Float64Array {
    const vector = this.#forward(product.slice(), product.length);
    for (let at = vector.length - 1; at >= 0; at--) {
      const row = this.#rows[at];
      const value = vector[at] /= row[at];
      for (let column = 0; column < at; column++) vector[column] -= value * row[column];
    }
    return vector;
  }

  /** The dot product of `vector` and `solve(vector)`, for half the work. */
  inverseForm(vector: Float64Array): number {
    const half = this.#forward(vector.slice(), vector.length);
    return dot(half, half, half.length);
  }

  /** Forward substitution on the first `length` numbers of `vector`, in place. */
  #forward(vector: Float64Array, length: number): Float64Array {
    for (let at = 0; at < length; at++) {
      const row = this.#rows[at];
      vector[at] = (vector[at] - dot(row, vector, at)) / row[at];
    }
    return vector;
  }
}

function dot(first: Float64Array, second: Float64Array, length: number): number {
  let total = 0;
  for (let at = 0; at < length; at++) total += first[at] * second[at];
  return total;
}
