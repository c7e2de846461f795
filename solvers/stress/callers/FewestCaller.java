import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Reads n, start, end, the two lengths, the roads and the traps, and calls the named class. */
public class FewestCaller {
    static final StreamTokenizer WORDS =
        new StreamTokenizer(new java.io.InputStreamReader(new BufferedInputStream(System.in)));

    static int[] read(int count) throws IOException {
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            WORDS.nextToken();
            numbers[i] = (int) WORDS.nval;
        }
        return numbers;
    }

    public static void main(String[] arguments) throws Throwable {
        int[] given = read(5);
        int[][] roads = new int[given[3]][];
        for (int i = 0; i < roads.length; i++) roads[i] = read(3);
        Class<?> owner = Class.forName(arguments[0]);
        Constructor<?> maker = owner.getDeclaredConstructor();
        Method solution = owner.getDeclaredMethod(
            "solution", int.class, int.class, int.class, int[][].class, int[].class);
        maker.setAccessible(true);
        solution.setAccessible(true);
        try {
            Object answer = solution.invoke(
                maker.newInstance(), given[0], given[1], given[2], roads, read(given[4]));
            System.out.println("\nfewest-answer: " + answer);
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }
}
