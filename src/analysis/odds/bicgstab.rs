//! Van der Vorst's BiCGSTAB, for a system of linear equations that is too large to eliminate.

use crate::play::luck::mix;

/// Looks for the `x` that `multiply` turns into `wanted`, until the differences add up to under
/// `goal` or `rounds` are over. It may be far off, so the caller must check it.
///
/// `multiply(x, product)` returns None to stop the search.
pub fn approximate(
    wanted: Vec<f64>,
    goal: f64,
    rounds: usize,
    mut multiply: impl FnMut(&[f64], &mut [f64]) -> Option<()>,
) -> Option<Vec<f64>> {
    let size = wanted.len();
    // The usual choice is `wanted` itself, but that is nearly all zeros, and breaks the method.
    let shadow: Vec<f64> = (0..size as u64).map(|at| (mix(at) >> 48) as f64 - 32768.0).collect();
    let (mut direction, mut residual) = (wanted.clone(), wanted);
    let [mut x, mut moved, mut turned] = [(); 3].map(|()| vec![0.0; size]);
    let mut rho = dot(&shadow, &residual);
    for _ in 0..rounds {
        multiply(&direction, &mut moved)?;
        let alpha = rho / dot(&shadow, &moved);
        if !alpha.is_finite() {
            break;
        }
        add(&mut x, alpha, &direction);
        add(&mut residual, -alpha, &moved);
        if total(&residual) <= goal {
            break;
        }
        multiply(&residual, &mut turned)?;
        let omega = dot(&turned, &residual) / dot(&turned, &turned);
        add(&mut x, omega, &residual);
        add(&mut residual, -omega, &turned);
        let rho_before = std::mem::replace(&mut rho, dot(&shadow, &residual));
        let beta = rho / rho_before * alpha / omega;
        for ((direction, residual), moved) in direction.iter_mut().zip(&residual).zip(&moved) {
            *direction = residual + beta * (*direction - omega * moved);
        }
    }
    Some(x)
}

/// The sum of the sizes.
pub fn total(values: &[f64]) -> f64 {
    values.iter().map(|value| value.abs()).sum()
}

pub fn add(sum: &mut [f64], factor: f64, values: &[f64]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += factor * value;
    }
}

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}
