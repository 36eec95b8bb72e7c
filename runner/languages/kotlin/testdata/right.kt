import java.util.StringTokenizer
import kotlin.system.exitProcess

val words = StringTokenizer(System.`in`.bufferedReader().readText())
val entered = IntArray(128 * 102) { -1000 }
var length = 1

fun next() = words.nextToken().toInt()

fun main() {
    val n = next()
    val apples = MutableList(next()) { next() * 128 + next() }.toHashSet()
    val turns = List(next()) { next() to words.nextToken() }.toMap()
    val steps = intArrayOf(1, 128, -1, -128)
    var head = 129
    var heading = 0
    entered[head] = 0
    for (now in 1..10000) {
        head += steps[heading]
        if (head / 128 !in 1..n || head % 128 !in 1..n || now - entered[head] <= length) {
            println(now)
            exitProcess(0)
        }
        entered[head] = now
        if (apples.remove(head)) length++
        turns[now]?.let { heading = (heading + if (it == "D") 1 else 3) % 4 }
    }
}
