import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.StringTokenizer;

/** Calls the named class's solution. A list comes as its length, and then its items. */
public class FewestCaller {
    static Object read(Class<?> type, StringTokenizer words) {
        String word = words.nextToken();
        if (type == String.class) return word;
        if (!type.isArray()) return Integer.parseInt(word);
        Object items = Array.newInstance(type.getComponentType(), Integer.parseInt(word));
        for (int i = 0; i < Array.getLength(items); i++) {
            Array.set(items, i, read(type.getComponentType(), words));
        }
        return items;
    }

    static Class<?> find(String name) throws ClassNotFoundException {
        try {
            return Class.forName(name + "$Solution");
        } catch (ClassNotFoundException notNested) {
            return Class.forName(name);
        }
    }

    public static void main(String[] arguments) throws Throwable {
        java.util.Scanner input = new java.util.Scanner(System.in);
        StringTokenizer words = new StringTokenizer(input.nextLine());
        Class<?> owner = find(arguments[0]);
        for (Method solution : owner.getDeclaredMethods()) {
            Class<?>[] types = solution.getParameterTypes();
            if (!solution.getName().equals("solution") || types.length != Integer.parseInt(arguments[1])) {
                continue;
            }
            Object[] given = new Object[types.length];
            for (int i = 0; i < given.length; i++) given[i] = read(types[i], words);
            solution.setAccessible(true);
            try {
                Object self = null;
                if (!Modifier.isStatic(solution.getModifiers())) {
                    Constructor<?> maker = owner.getDeclaredConstructor();
                    maker.setAccessible(true);
                    self = maker.newInstance();
                }
                System.out.println("\nfewest-answer: " + solution.invoke(self, given));
                return;
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
        throw new NoSuchMethodException("solution, with " + arguments[1] + " arguments");
    }
}
